#!/usr/bin/env bash
# Gradescope runs this, as root, for each submission.
set -euo pipefail
umask 022
root=${AUTOGRADER:-/autograder}
tools=${MAZEWRIGHT_TOOLS:-/opt/mazewright}

# Student code runs as another user. Even with no Landlock, these are closed to it.
mkdir -p "$root/results"
chmod -R go-rwx "$root"

export PATH=$tools/rust/bin:$PATH MAZEWRIGHT_CACHE=$tools/cache
exec "$root/source/grader" gradescope --run-in "$root"
