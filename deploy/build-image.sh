#!/usr/bin/env bash
# Builds the image `dicehall` with no Docker engine and no registry, on a base made from Debian's
# packages. It needs root, buildah and debootstrap.
set -euo pipefail
cd "$(dirname "$0")/.."
export BUILDAH_ISOLATION=chroot

if ! buildah inspect --type image dicehall-base >/dev/null 2>&1; then
  root=$(mktemp -d)
  trap 'rm -rf --one-file-system "$root"' EXIT
  chmod 755 "$root"
  debootstrap --variant=minbase --include=python3,python3-venv,ca-certificates bookworm "$root"
  base=$(buildah from scratch)
  buildah add --quiet "$base" "$root" /
  buildah config --env PATH=/usr/sbin:/usr/bin "$base"
  buildah commit --quiet --rm "$base" dicehall-base
fi

# The build trusts what this machine trusts, and the image keeps none of that.
authorities=/etc/ssl/certs/ca-certificates.crt
buildah build --pull-never --format docker --volume "$authorities:$authorities:ro" \
  --build-arg BASE=localhost/dicehall-base --file deploy/Dockerfile --tag dicehall .
