; The installer for Windows. It needs no administrator, and never touches the player's games.
; makensis -DVERSION=... -DFILES=folder -DREMOVALS=file -DICON=file -DOUTPUT=file installer.nsi
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!define NAME "Tic-Tac-Toe"
!define GAME "$INSTDIR\tictactoe.exe"
!define FILE_TYPE "TicTacToe.Game"
!define CLASSES "Software\Classes"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\TicTacToe"
!define ASSOCIATIONS_CHANGED 0x08000000

Name "${NAME}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${LISTING}" InstallLocation

!include LogicLib.nsh
!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_FINISHPAGE_RUN "${GAME}"
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!macro Language name offer
  !insertmacro MUI_LANGUAGE ${name}
  LangString OpenGameFiles ${LANG_${name}} "${offer}"
!macroend
!insertmacro Language English "Open game files (.sgf, .psq)"
!insertmacro Language French "Ouvrir les fichiers de partie (.sgf, .psq)"
!insertmacro Language German "Partiedateien öffnen (.sgf, .psq)"
!insertmacro Language Russian "Открывать файлы партий (.sgf, .psq)"
!insertmacro Language Spanish "Abrir archivos de partidas (.sgf, .psq)"

; Offers the game for an extension. A program that has it already, such as one for Go, keeps it.
!macro Claim extension
  WriteRegStr HKCU "${CLASSES}\${extension}\OpenWithProgids" "${FILE_TYPE}" ""
  ReadRegStr $0 HKCR "${extension}" ""
  ${If} $0 == ""
    WriteRegStr HKCU "${CLASSES}\${extension}" "" "${FILE_TYPE}"
  ${EndIf}
!macroend

!macro Release extension
  DeleteRegValue HKCU "${CLASSES}\${extension}\OpenWithProgids" "${FILE_TYPE}"
  ReadRegStr $0 HKCU "${CLASSES}\${extension}" ""
  ${If} $0 == "${FILE_TYPE}"
    DeleteRegValue HKCU "${CLASSES}\${extension}" ""
  ${EndIf}
!macroend

Section "${NAME}"
  SectionIn RO
  SetOutPath "$INSTDIR"
  File /r "${FILES}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${GAME}"
  WriteRegStr HKCU "${LISTING}" DisplayName "${NAME}"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "${GAME}"
  WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

Section "$(OpenGameFiles)"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "${NAME}"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "${GAME},0"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"${GAME}" "%1"'
  !insertmacro Claim .sgf
  !insertmacro Claim .psq
  System::Call "shell32::SHChangeNotify(i ${ASSOCIATIONS_CHANGED}, i 0, p 0, p 0)"
SectionEnd

; Only what was installed goes, since the player may have saved games in this folder too.
Section Uninstall
  Delete "$INSTDIR\uninstall.exe"
  !include "${REMOVALS}"
  Delete "$SMPROGRAMS\${NAME}.lnk"
  !insertmacro Release .sgf
  !insertmacro Release .psq
  DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
  DeleteRegKey HKCU "${LISTING}"
  System::Call "shell32::SHChangeNotify(i ${ASSOCIATIONS_CHANGED}, i 0, p 0, p 0)"
SectionEnd
