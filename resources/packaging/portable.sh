#!/bin/sh
# Starts $name. On too old a system, the program itself would give only the loader's errors.
found=$$(getconf GNU_LIBC_VERSION 2>/dev/null)
if [ -n "$$found" ]; then
    minor=$${found#glibc 2.}
    [ "$${minor%%.*}" -lt $glibc_minor ] 2>/dev/null && lacking=$$found || lacking=
else
    # Without getconf nothing is known, so only musl is refused.
    case $$(ldd --version 2>&1) in *musl*) lacking=musl ;; *) lacking= ;; esac
fi
if [ -n "$$lacking" ]; then
    echo "This build of $name needs glibc 2.$glibc_minor or newer, and this system has $$lacking." >&2
    exit 1
fi
self=$$(readlink -f "$$0" 2>/dev/null) || self=$$0
exec "$${self%/*}/app/sweeper" "$$@"
