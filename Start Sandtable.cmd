@echo off
cd /d "%~dp0"
where npm.cmd > nul 2>&1
if errorlevel 1 (
  echo Sandtable needs Node.js. Install the LTS version from https://nodejs.org, then start this again.
) else (
  call npm.cmd start && exit /b
)
pause
