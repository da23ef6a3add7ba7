/* Wine 8 lacks this library of Windows 10, which Rust's standard library imports.
   The check puts this stand-in into its Wine prefix. It is never in a package. */
#include <windows.h>

BOOLEAN NTAPI SystemFunction036(PVOID buffer, ULONG length);

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE buffer, SIZE_T length) {
    return SystemFunction036(buffer, (ULONG)length);
}
