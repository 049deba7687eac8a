appId: app.spritey.editor
productName: Spritey
artifactName: ${name}-${version}-${os}-${arch}.${ext}
directories:
  output: release
  buildResources: assets
icon: assets/icon.png
publish: null
# A .deb is not built without a homepage, and the project has none. An empty one is accepted.
extraMetadata:
  homepage: ''

# sharp's binaries are prebuilt for Node-API, so they fit Electron as they are.
npmRebuild: false
afterPack: scripts/after-pack.js
electronLanguages: [en-US, en]

files:
  - dist/app/**
  - '!dist/app/bundled.txt'
  - '!node_modules/sharp/{src,install}/**'
  - '!node_modules/@img/*{musl,wasm32}*/**'
asarUnpack:
  - '**/node_modules/sharp/**/*'
  - '**/node_modules/@img/**/*'
extraResources:
  - { from: assets, to: assets, filter: [window-icon.png, sample/**] }
  - { from: assets/licenses, to: licenses }
  - { from: dist/app/bundled.txt, to: licenses/bundled.txt }
  - LICENSE
  - THIRD-PARTY-NOTICES.md

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  # Flipping a fuse breaks the signature without which Apple silicon runs nothing.
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: spritey
    name: Spritey project
    description: Spritey project
    mimeType: application/x-spritey
    role: Editor

linux:
  target: [AppImage, deb, tar.gz]
  category: Graphics
  synopsis: Sprite-sheet editor and packer
  maintainer: The Spritey maintainers
deb:
  # Electron needs these too, and the default dependencies do not bring them.
  fpm: [--depends, libgbm1, --depends, libasound2t64 | libasound2]
appImage:
  # The default is --no-sandbox. Without it, the launcher turns the sandbox off only where it cannot work.
  executableArgs: []

win:
  target: [nsis, portable]
nsis:
  oneClick: false
  # File associations are registered only by an installation for all users.
  perMachine: true
  allowToChangeInstallationDirectory: true
  artifactName: ${name}-${version}-setup-${arch}.${ext}
portable:
  artifactName: ${name}-${version}-portable-${arch}.${ext}

mac:
  target:
    - { target: dmg, arch: [x64, arm64] }
  category: public.app-category.graphics-design
