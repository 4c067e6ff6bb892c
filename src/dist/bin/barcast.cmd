@echo off
rem Runs Barcast from the folder that this script was unpacked into.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -XX:+UseSerialGC -Dsun.misc.unsafe.memory.access=allow %BARCAST_JAVA_OPTIONS% -jar "%~dp0..\lib\barcast\quarkus-run.jar" %*
if %ERRORLEVEL% equ 9009 (
  echo barcast: no Java found; install version 17 or newer, or set JAVA_HOME 1>&2
  exit /b 2
)
exit /b %ERRORLEVEL%
