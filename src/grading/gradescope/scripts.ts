// The two scripts that Gradescope runs. AUTOGRADER_ROOT moves them, to try them on another machine.

const PREAMBLE = `#!/usr/bin/env bash
set -euo pipefail
root="\${AUTOGRADER_ROOT:-/autograder}"
export PATH="$root/node/bin:$PATH"
`;

/** Runs once, with the network, when Gradescope builds its image. */
export const SETUP = `${PREAMBLE}cd "$root/source/looplab"

# Ubuntu's own Node is too old.
if ! node src/launch/node-version.js 2>/dev/null; then
  command -v curl >/dev/null || { apt-get update && apt-get install -y curl ca-certificates; }
  case "$(uname -m)" in aarch64) chip=arm64 ;; *) chip=x64 ;; esac
  from=https://nodejs.org/dist/latest-v22.x
  mkdir -p "$root/node"
  (
    cd "$root/node"
    curl -fsSL "$from/SHASUMS256.txt" | grep "linux-$chip.tar.gz$" >checksum
    file="$(awk '{ print $2 }' checksum)"
    curl -fsSLO "$from/$file"
    sha256sum --check checksum
    tar -xzf "$file" --strip-components=1
    rm "$file"
  )
fi

# Every package is in the zip, but esbuild's program is the one for the machine that made it.
chmod +x node_modules/@esbuild/*/bin/esbuild 2>/dev/null || true
compiles() { node -e "require('esbuild').transformSync('')"; }
if ! compiles 2>/dev/null; then
  package="@esbuild/linux-$(node -p process.arch)"
  version="$(node -p "require('esbuild/package.json').version")"
  scratch="$(mktemp -d)"
  npm install --prefix "$scratch" --no-save --ignore-scripts "$package@$version"
  mkdir -p node_modules/@esbuild
  rm -rf "node_modules/$package"
  mv "$scratch/node_modules/$package" node_modules/@esbuild/
  compiles
fi
`;

/** Runs for each submission. */
export const RUN = `${PREAMBLE}
# Not everything that unpacks a zip keeps its permissions.
chmod +x "$root"/source/looplab/node_modules/@esbuild/*/bin/esbuild 2>/dev/null || true
exec node "$root/source/looplab/dist/grading/gradescope/run.js" "$root"
`;
