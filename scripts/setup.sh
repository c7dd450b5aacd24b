# shellcheck shell=bash
# The set-up that the scripts share. It writes only to standard error.
#
#   FUZZYSCOPE_TORCH_PREFIX  a folder that holds LibTorch's include and lib; /usr means Debian's package
#   FUZZYSCOPE_PRESET        release (the default), asan or tsan

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
cache=${XDG_CACHE_HOME:-$HOME/.cache}/fuzzyscope
torch_version=2.14.1

build_packages=(
    ca-certificates ccache cmake g++ ninja-build
    qt6-base-dev qt6-qpa-plugins libqcustomplot-dev fonts-dejavu-core
    libcli11-dev libcsv-dev libdeflate-dev libhwy-dev libsqlite3-dev libxgboost-dev nlohmann-json3-dev zlib1g-dev
    libexif-dev libspng-dev libtiff-dev libturbojpeg0-dev libwebp-dev libzip-dev
)
# Without OpenBLAS, Debian's LibTorch multiplies matrices with the reference BLAS, many times slower.
debian_torch_packages=(libtorch-dev libopenblas0-openmp)

say() {
    echo "fuzzyscope: $*" >&2
}

# Installs those of the Debian packages that are missing. Elsewhere it can only say what is needed.
install_packages() {
    if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
        compgen -G "$root/build/*/configured-for" >/dev/null ||
            say "this system has no apt; please install its equivalents of: $*"
        return
    fi
    local installed package missing=() as_root=()
    installed=$(dpkg-query --show --showformat='${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
    for package; do
        [[ $'\n'$installed$'\n' == *$'\n'"installed $package"$'\n'* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    say "installing ${missing[*]}"
    if ((EUID != 0)); then
        command -v sudo >/dev/null || { say "there is no sudo; ask an administrator to install them" && exit 1; }
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq >&2 </dev/null
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

find_conda_tool() {
    type -P micromamba || type -P mamba || type -P conda
}

# conda_environment FOLDER PACKAGE...: makes it unless a finished one is there.
conda_environment() {
    local folder=$1 tool
    shift
    [[ -e $folder/.complete ]] && return
    tool=$(find_conda_tool) || { say "this needs micromamba, mamba or conda on the PATH" && exit 1; }
    say "getting $* from conda-forge into $folder"
    mkdir -p "$cache"
    (
        flock 9
        [[ -e $folder/.complete ]] && exit
        rm -rf "$folder"
        "$tool" create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$@" >&2 </dev/null &&
            touch "$folder/.complete"
    ) 9>"$cache/lock" || { say "conda-forge failed; FUZZYSCOPE_TORCH_PREFIX=/usr builds without it" && exit 1; }
}

# Sets torch_prefix, which is empty for the system's LibTorch, and torch_source.
get_torch() {
    torch_prefix=${FUZZYSCOPE_TORCH_PREFIX:-}
    if [[ -n $torch_prefix && ${torch_prefix%/} != /usr ]]; then
        [[ -d $torch_prefix ]] || { say "FUZZYSCOPE_TORCH_PREFIX names no folder: $torch_prefix" && exit 1; }
        torch_prefix=$(readlink -f "$torch_prefix")
        torch_source=prefix
    elif [[ -z $torch_prefix ]] && find_conda_tool >/dev/null; then
        local variant=cpu_generic
        [[ $HOSTTYPE == x86_64 ]] && variant=cpu_mkl
        torch_prefix=$cache/libtorch-$torch_version
        torch_source=conda
        conda_environment "$torch_prefix" "libtorch=$torch_version=$variant*"
    else
        torch_prefix=
        torch_source=system
        install_packages "${debian_torch_packages[@]}"
    fi
}

# configure PRESET: sets build_dir, and holds its lock on descriptor 8. Each source of LibTorch has its own folder.
configure() {
    install_packages "${build_packages[@]}"
    get_torch
    build_dir=$root/build/$1-$torch_source
    mkdir -p "$build_dir"
    exec 8>"$build_dir/lock"
    flock 8
    local wanted="$root $torch_prefix"
    [[ -e $build_dir/configured-for && $(<"$build_dir/configured-for") == "$wanted" ]] && return
    cmake --fresh --log-level=ERROR --preset "$1" -S "$root" -B "$build_dir" -DFUZZYSCOPE_TORCH_PREFIX="$torch_prefix" >&2
    echo "$wanted" >"$build_dir/configured-for"
}

# build TARGET...: says nothing when all is current.
build() {
    configure "${FUZZYSCOPE_PRESET:-release}"
    # The lock is not passed on, because ccache may leave a process behind.
    ninja -C "$build_dir" -j "$(nproc)" "$@" </dev/null 8>&- |
        sed -uE '/Entering directory|Re-checking globbed|no work to do/d' >&2
    exec 8>&-
}
