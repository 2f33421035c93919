<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>facet</groupId>
    <artifactId>facet-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>gem-hle</artifactId>
  <description>The built-in system: BIOS, XBIOS, GEMDOS, VDI, AES and desktop.</description>

  <dependencies>
    <dependency>
      <groupId>facet</groupId>
      <artifactId>tos-abi</artifactId>
    </dependency>
  </dependencies>
</project>
