@echo off
rem The homeroom command of an installed app: its own binary, run as Node.
setlocal
set ELECTRON_RUN_AS_NODE=1
"%~dp0..\..\Homeroom Arcade.exe" "%~dp0..\app.asar\dist\app\homeroom.cjs" %*
exit /b %errorlevel%
