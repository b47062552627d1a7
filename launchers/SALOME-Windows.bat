@echo off
rem Double-click to start SALOME on Windows. ASCII only: cmd reads it in the console's code page.
setlocal
title SALOME
if not exist "%~dp0..\run.py" goto not_extracted

rem Looking can take minutes, since "py" may first download Python itself.
echo Buscando Python. La primera vez puede tardar. / Looking for Python. The first time can be slow.
rem Each one is run, not just looked for: "python" may be a mere shortcut to the Microsoft Store.
set "python="
call :try py -3
call :try python
call :try python3
if not defined python goto no_python

call %python% "%~dp0..\run.py" %*
if %errorlevel% equ 0 exit /b 0
goto stay_open

:try
if defined python exit /b
call %* -c "import sys; sys.exit(sys.version_info < (3, 10))" >nul 2>&1
if %errorlevel% equ 0 set "python=%*"
exit /b

:not_extracted
echo Primero extrae todo el ZIP (clic derecho, "Extraer todo") y abre este archivo en la carpeta nueva.
echo First extract the whole ZIP (right click, "Extract All"), then open this file in the new folder.
goto stay_open

:no_python
echo SALOME necesita Python 3.10 o posterior. Tras instalarlo, vuelve a abrir este archivo.
echo SALOME needs Python 3.10 or later. Install it, then open this file again.
echo.
echo     https://www.python.org/downloads/

:stay_open
echo.
pause
exit /b 1
