<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>facet</groupId>
    <artifactId>facet-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>tos-abi</artifactId>
  <description>What any TOS looks like from outside: its calls, variables, structures and formats.</description>

  <properties>
    <facet.api>facet.gem.aes.object facet.gem.aes.window</facet.api>
  </properties>

  <dependencies>
    <dependency>
      <groupId>facet</groupId>
      <artifactId>st-hardware</artifactId>
    </dependency>
  </dependencies>
</project>
