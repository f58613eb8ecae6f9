#!/usr/bin/env bash
# Gradescope runs this once, as root, to build its image.
set -euo pipefail
umask 022
root=${AUTOGRADER:-/autograder}
tools=${MAZEWRIGHT_TOOLS:-/opt/mazewright}

# Student code runs as another user, who may read the compiler and the harness in $tools.
# The seed, the solutions and the grader stay in source/, which is root's alone.
chmod 700 "$root/source"
mkdir -p "$tools"

if ! command -v cc > /dev/null || ! command -v curl > /dev/null; then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
        ca-certificates curl gcc libc6-dev
fi
if [ ! -x "$tools/rust/bin/rustc" ]; then
    export RUSTUP_HOME=$tools/rustup CARGO_HOME=$tools/cargo
    curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs |
        sh -s -- -y --no-modify-path --profile minimal --default-toolchain @RUST@
    ln -s "$("$CARGO_HOME/bin/rustc" --print sysroot)" "$tools/rust"
fi

export PATH=$tools/rust/bin:$PATH MAZEWRIGHT_CACHE=$tools/cache
cd "$root/source/mazewright"
CARGO_INCREMENTAL=0 cargo build --package mazewright-grader --jobs 1 --target-dir target
mv target/debug/mazewright ../grader
rm -rf target

# This builds the harness, and fails unless the solutions earn full marks here.
../grader gradescope --run-in "$root" --rehearse
