/* Does to the game what Windows does when its console is closed, which Wine 8 does not: it runs the game's
 * handlers on a new thread, and ends the game as soon as they return. */
#include <string.h>
#include <windows.h>

static BOOL CALLBACK find_game(HWND window, LPARAM id) {
    char title[16] = "";
    GetWindowTextA(window, title, sizeof title);
    if (strncmp(title, "Boxshift - ", 11) == 0) GetWindowThreadProcessId(window, (DWORD *)id);
    return TRUE;
}

int main(void) {
    DWORD id = 0;
    EnumWindows(find_game, (LPARAM)&id);
    HANDLE game = OpenProcess(PROCESS_ALL_ACCESS, FALSE, id);
    void *run_handlers = GetProcAddress(GetModuleHandleA("kernelbase.dll"), "CtrlRoutine");
    if (!game || !run_handlers) return 1;
    HANDLE thread = CreateRemoteThread(game, NULL, 0, run_handlers, (void *)CTRL_CLOSE_EVENT, 0, NULL);
    if (!thread) return 1;
    DWORD waited = WaitForSingleObject(thread, 60000);
    CloseHandle(thread);
    if (waited != WAIT_OBJECT_0) return 1;
    TerminateProcess(game, 0);
    WaitForSingleObject(game, INFINITE);
    return 0;
}
