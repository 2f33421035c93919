<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>facet</groupId>
    <artifactId>facet-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>st-hardware</artifactId>
  <description>The bus, the scheduler, the chips and the board that wires them.</description>

  <properties>
    <facet.api>facet.hardware.ikbd facet.hardware.memory facet.hardware.sound facet.hardware.video</facet.api>
  </properties>

  <dependencies>
    <dependency>
      <groupId>facet</groupId>
      <artifactId>m68k-core</artifactId>
    </dependency>
    <dependency>
      <groupId>facet</groupId>
      <artifactId>disk-images</artifactId>
    </dependency>
  </dependencies>
</project>
