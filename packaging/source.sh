# shellcheck shell=bash
# All the program's files in one zip.

list_source_files() {
    if [ -e .git ]; then
        git ls-files -z
    else
        find . \( -name target -o -name corpus -o -path ./dist \) -prune -o -type f -print0
    fi
}

package_source() {
    step "Packing the source"
    local name=boxshift-$version
    mkdir "$stage/$name"
    list_source_files | xargs -0 cp --parents --target-directory "$stage/$name"
    publish_zip "$name" "$name-source.zip"
}
