@echo off
rem Sets JAVA and JAVA_FLAGS, for bin\facet.cmd and for the facet.cmd of a checkout, or fails with status 2.
rem Its argument is what the user should install: "Java" or "a JDK".
set JAVA_FLAGS="@%~dp0java.options"
set "JAVA=java.exe"
set "ADVICE=install %~1 of version 17 or later"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
if defined JAVA_HOME set "ADVICE=set JAVA_HOME to %~1 of version 17 or later"
if defined JAVA_HOME if not exist "%JAVA%" goto badJavaHome
if not defined JAVA_HOME where /q java.exe || goto noJava

rem It prints a line such as: openjdk full version "17.0.15+6". Java 8 calls itself 1.8.
"%JAVA%" -fullversion 2>&1 | findstr /r /c:"version .[0-9][^0-9]" /c:"version .1[0-6][^0-9]" >nul && goto tooOld
exit /b 0

:tooOld
>&2 echo facet: "%JAVA%" is too old: %ADVICE%
exit /b 2

:badJavaHome
>&2 echo facet: JAVA_HOME has no bin\java.exe: %ADVICE%
exit /b 2

:noJava
>&2 echo facet: java is not on the PATH: %ADVICE%
exit /b 2
