; The Windows installer. installer.py gives it VERSION, FILES, ICON, BANNER and SETUP.

; Debian's Wine runs 64-bit programs only, and NSIS for Windows makes 32-bit ones only.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Unicode true
!endif

!include MUI2.nsh

!define WINDOW "$INSTDIR\turncard-window.exe"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Turncard"
!define GAME "Software\Classes\Turncard.Game"

Name Turncard
OutFile "${SETUP}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
; A folder of its own, apart from the data folder, so that removing it takes no game.
InstallDir "$LOCALAPPDATA\Programs\Turncard"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${BANNER}"
!define MUI_WELCOMEPAGE_TEXT "$(WELCOME)"
!define MUI_FINISHPAGE_RUN "${WINDOW}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(KEPT)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Russian

LangString WELCOME ${LANG_ENGLISH} "Turncard runs the order of play of a tabletop wargame. It is unofficial, and you need the rulebook.$\n$\nIt is installed for you alone, and needs no administrator and no internet."
LangString WELCOME ${LANG_RUSSIAN} "Turncard ведёт очерёдность в настольном варгейме. Программа неофициальная, для игры нужна книга правил.$\n$\nОна ставится только для вас: права администратора и интернет не нужны."
LangString GAME ${LANG_ENGLISH} "Turncard game"
LangString GAME ${LANG_RUSSIAN} "Игра Turncard"
LangString KEPT ${LANG_ENGLISH} "Turncard will be removed. Your games, scenarios and settings are kept."
LangString KEPT ${LANG_RUSSIAN} "Turncard будет удалён. Ваши игры, сценарии и настройки останутся."
LangString RUNNING ${LANG_ENGLISH} "Turncard is running. Close it, and try again."
LangString RUNNING ${LANG_RUSSIAN} "Turncard запущен. Закройте его и повторите."

; Only what the installer put there. A program that is running cannot be deleted.
!macro RemoveProgram
  ${Do}
    ClearErrors
    Delete "${WINDOW}"
    Delete "$INSTDIR\turncard.exe"
    ${IfNot} ${Errors}
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(RUNNING)" /SD IDCANCEL IDCANCEL`
      Abort
    ${EndIf}
  ${Loop}
  RMDir /r "$INSTDIR\_internal"
  RMDir /r "$INSTDIR\licences"
!macroend

!macro TellExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${FILES}"
  WriteUninstaller "$INSTDIR\uninstall.exe"

  SetOutPath "$DOCUMENTS"  ; Where the shortcut starts, so that nothing is saved among our files.
  CreateShortcut "$SMPROGRAMS\Turncard.lnk" "${WINDOW}"

  WriteRegStr HKCU "Software\Classes\.turncard" "" "Turncard.Game"
  WriteRegStr HKCU "${GAME}" "" "$(GAME)"
  WriteRegStr HKCU "${GAME}\DefaultIcon" "" "${WINDOW},0"
  WriteRegStr HKCU "${GAME}\shell\open\command" "" '"${WINDOW}" "%1"'
  !insertmacro TellExplorer

  WriteRegStr HKCU "${LISTING}" DisplayName Turncard
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "${WINDOW},0"
  WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Turncard.lnk"
  DeleteRegKey HKCU "Software\Classes\.turncard"
  DeleteRegKey HKCU "${GAME}"
  DeleteRegKey HKCU "${LISTING}"
  !insertmacro TellExplorer
SectionEnd
