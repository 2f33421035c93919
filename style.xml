<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>facet</groupId>
    <artifactId>facet-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>pom.xml</relativePath>
  </parent>

  <artifactId>style</artifactId>
  <packaging>pom</packaging>
  <description>Spotless and Checkstyle for all modules. Nothing depends on it, so it runs beside their build.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <build>
    <plugins>
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <configuration>
          <java>
            <includes>
              <include>*/src/**/*.java</include>
              <include>examples/*/src/**/*.java</include>
              <include>guest/**/*.java</include>
            </includes>
            <palantirJavaFormat>
              <version>2.89.0</version>
            </palantirJavaFormat>
          </java>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>check</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-checkstyle-plugin</artifactId>
        <version>3.6.0</version>
        <dependencies>
          <dependency>
            <groupId>com.puppycrawl.tools</groupId>
            <artifactId>checkstyle</artifactId>
            <version>12.3.1</version>
          </dependency>
        </dependencies>
        <configuration>
          <configLocation>${facet.root}/config/checkstyle.xml</configLocation>
          <sourceDirectories>
            <sourceDirectory>common/src</sourceDirectory>
            <sourceDirectory>engine/src</sourceDirectory>
            <sourceDirectory>test-support/src</sourceDirectory>
            <sourceDirectory>m68k-core/src</sourceDirectory>
            <sourceDirectory>disk-images/src</sourceDirectory>
            <sourceDirectory>st-hardware/src</sourceDirectory>
            <sourceDirectory>tos-abi/src</sourceDirectory>
            <sourceDirectory>gem-hle/src</sourceDirectory>
            <sourceDirectory>automation/src</sourceDirectory>
            <sourceDirectory>reversi/src</sourceDirectory>
            <sourceDirectory>launcher/src</sourceDirectory>
            <sourceDirectory>tests/src</sourceDirectory>
            <sourceDirectory>benchmarks/src</sourceDirectory>
            <sourceDirectory>examples/junit/src</sourceDirectory>
            <sourceDirectory>guest</sourceDirectory>
          </sourceDirectories>
          <!-- Checkstyle cannot parse them. -->
          <excludes>**/module-info.java</excludes>
          <includeResources>false</includeResources>
          <includeTestResources>false</includeTestResources>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>check</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
