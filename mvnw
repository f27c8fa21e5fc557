#!/bin/sh
# Runs an installed Maven if it is new enough, and otherwise a pinned one from Apache's release archive.
set -eu

oldest=3.8.7
pinned=3.9.9
archive="https://archive.apache.org/dist/maven/maven-3/$pinned/binaries/apache-maven-$pinned-bin.tar.gz"

cd "$(dirname "$0")"

installed=$(mvn --batch-mode --version 2>/dev/null | sed -n 's/.*Apache Maven \([0-9][0-9.]*\).*/\1/p')
if [ -n "$installed" ] &&
    [ "$(printf '%s\n' "$oldest" "$installed" | sort -t. -k1,1n -k2,2n -k3,3n | head -n 1)" = "$oldest" ]; then
    exec mvn "$@"
fi

cache="${MAVEN_USER_HOME:-$HOME/.m2}/wrapper"
if [ ! -x "$cache/apache-maven-$pinned/bin/mvn" ]; then
    echo "No Maven $oldest or newer is installed. Downloading Maven $pinned." >&2
    mkdir -p "$cache"
    partial=$(mktemp -d "$cache/partial.XXXXXX")
    trap 'rm -rf "$partial"' EXIT
    curl -fsSL -o "$partial/maven.tar.gz" "$archive"
    expected=$(curl -fsSL "$archive.sha512" | cut -d' ' -f1)
    actual=$({ sha512sum "$partial/maven.tar.gz" 2>/dev/null || shasum -a 512 "$partial/maven.tar.gz"; } | cut -d' ' -f1)
    if [ -z "$actual" ] || [ "$actual" != "$expected" ]; then
        echo "The download of Maven $pinned is damaged: its SHA-512 differs." >&2
        exit 1
    fi
    tar -xzf "$partial/maven.tar.gz" -C "$partial"
    mv "$partial/apache-maven-$pinned" "$cache/"
    rm -rf "$partial"
fi
exec "$cache/apache-maven-$pinned/bin/mvn" "$@"
