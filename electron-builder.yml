# Run by `npm run package`. The manual for what comes out is docs/deploying.md.
appId: org.homeroom-arcade.app
artifactName: ${name}-${version}-${os}-${arch}.${ext}
directories:
  output: release
  buildResources: assets
# The app never looks for updates.
publish: null

# Everything that the app uses is already bundled.
files:
  - dist/app
npmRebuild: false
electronLanguages: [en, en-US]
extraResources:
  - from: dist/app/THIRD-PARTY-LICENSES.txt
    to: THIRD-PARTY-LICENSES.txt

fileAssociations:
  - ext: homeroom
    name: HomeroomArcadeGame
    description: Homeroom Arcade game
    mimeType: application/x-homeroom-arcade

electronFuses:
  # The homeroom command is the app's own binary, run as Node.
  runAsNode: true
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  # There are no cookies, and encrypting them would ask for the keychain.
  enableCookieEncryption: false
  resetAdHocDarwinSignature: true

win:
  target: [nsis, msi, zip]
  icon: assets/icon.ico
  extraResources:
    - from: assets/bin/homeroom.cmd
      to: bin/homeroom.cmd
# Per machine and not one-click: AppLocker blocks programs in a user's own folders.
nsis:
  oneClick: false
  perMachine: true
  allowToChangeInstallationDirectory: true
  differentialPackage: false
  runAfterFinish: false
msi:
  perMachine: true
  runAfterFinish: false

mac:
  target:
    - target: dmg
      arch: [x64, arm64]
  icon: assets/icon.icns
  category: public.app-category.educational-games
  extraResources: &shell-command
    - from: assets/bin/homeroom
      to: bin/homeroom
dmg:
  writeUpdateInfo: false

linux:
  target: [tar.gz, deb]
  icon: assets/icons
  category: Education
  synopsis: Football, Bunco and Scona Rap Battle
  syncDesktopName: true
  desktop:
    entry:
      Name: Homeroom Arcade
  maintainer: The Homeroom Arcade contributors
  # Asks the desktop for a path, where the default would allow a URL.
  executableArgs: ['%f']
  extraResources: *shell-command
deb:
  fpm:
    # On Ubuntu 24.04 the old name is only virtual, and apt could fill it with an OSS stand-in.
    - --depends=libasound2t64 | libasound2
    - --depends=libgbm1
    # A file of the package, so that the standard install script, with its AppArmor profile, stays as it is.
    - assets/bin/homeroom-deb=/usr/bin/homeroom
