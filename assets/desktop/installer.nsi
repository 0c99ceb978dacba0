; Installs the game for one user. `.ci/package` defines VERSION, FOLDER with the files, and OUTPUT.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
Name "Lianliankan"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Lianliankan"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Lianliankan"
VIAddVersionKey /LANG=0 FileDescription "Lianliankan Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The Lianliankan developers"

!define GAME "$INSTDIR\lianliankan.exe"
!define LISTED "Software\Microsoft\Windows\CurrentVersion\Uninstall\Lianliankan"
!define PUZZLE "Lianliankan.Puzzle"

!include MUI2.nsh
!define MUI_ICON "lianliankan.ico"
!define MUI_UNICON "lianliankan.ico"
!define MUI_FINISHPAGE_RUN "${GAME}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

LangString RUNNING ${LANG_ENGLISH} "Close Lianliankan, and try again."
LangString RUNNING ${LANG_SIMPCHINESE} "请先关闭连连看，然后重试。"

; A game that is running cannot be deleted, and nothing is changed until it can.
!macro DELETE_THE_GAME
    retry:
    Delete "${GAME}"
    IfFileExists "${GAME}" 0 deleted
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(RUNNING)" /SD IDCANCEL IDRETRY retry
    Abort
    deleted:
!macroend

Section
    !insertmacro DELETE_THE_GAME
    SetOutPath "$INSTDIR"
    File /r "${FOLDER}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Lianliankan.lnk" "${GAME}"

    WriteRegStr HKCU "${LISTED}" DisplayName "Lianliankan"
    WriteRegStr HKCU "${LISTED}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTED}" DisplayIcon "${GAME}"
    WriteRegStr HKCU "${LISTED}" Publisher "The Lianliankan developers"
    WriteRegStr HKCU "${LISTED}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${LISTED}" NoModify 1
    WriteRegDWORD HKCU "${LISTED}" NoRepair 1

    ; Many programs have files that end in .ron, so the game only offers to open them.
    WriteRegStr HKCU "Software\Classes\${PUZZLE}" "" "Lianliankan puzzle"
    WriteRegStr HKCU "Software\Classes\${PUZZLE}\shell\open\command" "" '"${GAME}" "%1"'
    WriteRegStr HKCU "Software\Classes\.ron\OpenWithProgids" "${PUZZLE}" ""
SectionEnd

; The player's data lies elsewhere, and a config that they have put here stays too.
Section Uninstall
    !insertmacro DELETE_THE_GAME
    Delete "$SMPROGRAMS\Lianliankan.lnk"
    Delete "$INSTDIR\README.md"
    Delete "$INSTDIR\README.zh-CN.md"
    Delete "$INSTDIR\CHANGELOG.md"
    Delete "$INSTDIR\LICENSE"
    Delete "$INSTDIR\THIRD-PARTY-LICENSES"
    Delete "$INSTDIR\assets\config.example.ron"
    Delete "$INSTDIR\assets\lianliankan.service"
    Delete "$INSTDIR\assets\nginx.conf"
    Delete "$INSTDIR\uninstall.exe"
    RMDir /r "$INSTDIR\docs"
    RMDir "$INSTDIR\assets"
    RMDir "$INSTDIR"
    DeleteRegKey HKCU "${LISTED}"
    DeleteRegKey HKCU "Software\Classes\${PUZZLE}"
    DeleteRegValue HKCU "Software\Classes\.ron\OpenWithProgids" "${PUZZLE}"
SectionEnd
