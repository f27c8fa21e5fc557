@echo off
rem Runs an installed Maven, and otherwise a pinned one from Apache's release archive.
setlocal
set "PINNED=3.9.9"
set "ARCHIVE=https://archive.apache.org/dist/maven/maven-3/%PINNED%/binaries/apache-maven-%PINNED%-bin.zip"
cd /d "%~dp0"

set "MAVEN=mvn"
where mvn >nul 2>nul && goto run

if not defined MAVEN_USER_HOME set "MAVEN_USER_HOME=%USERPROFILE%\.m2"
set "CACHE=%MAVEN_USER_HOME%\wrapper"
set "MAVEN=%CACHE%\apache-maven-%PINNED%\bin\mvn.cmd"
if exist "%MAVEN%" goto run

echo No Maven is installed. Downloading Maven %PINNED%. 1>&2
powershell -NoProfile -Command "$ErrorActionPreference = 'Stop'; $partial = Join-Path $env:CACHE ('partial.' + $PID); $null = New-Item -ItemType Directory -Force $partial; try { $zip = Join-Path $partial 'maven.zip'; $web = New-Object Net.WebClient; $web.DownloadFile($env:ARCHIVE, $zip); if ((Get-FileHash -Algorithm SHA512 $zip).Hash -ne $web.DownloadString($env:ARCHIVE + '.sha512').Substring(0, 128)) { throw 'The download of Maven is damaged: its SHA-512 differs.' }; Expand-Archive $zip $partial; Move-Item (Join-Path $partial ('apache-maven-' + $env:PINNED)) $env:CACHE } finally { Remove-Item -Recurse -Force $partial }"
if errorlevel 1 exit /b 1

:run
call "%MAVEN%" %*
exit /b %ERRORLEVEL%
