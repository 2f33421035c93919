<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>facet</groupId>
  <artifactId>facet-parent</artifactId>
  <version>0.1.0-SNAPSHOT</version>
  <packaging>pom</packaging>
  <description>An Atari ST emulator with GEM built in.</description>

  <licenses>
    <license>
      <name>MIT</name>
    </license>
  </licenses>

  <!-- Each module depends only on those above it. -->
  <modules>
    <module>m68k-core</module>
    <module>disk-images</module>
    <module>st-hardware</module>
    <module>gem-hle</module>
    <module>automation</module>
    <module>reversi</module>
    <module>launcher</module>
    <module>tests</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.build.timestamp.format>yyyyMMdd-HHmmss</maven.build.timestamp.format>
    <facet.root>${maven.multiModuleProjectDirectory}</facet.root>
    <facet.shared>${facet.root}/../shared</facet.shared>
    <jline.version>4.6.0</jline.version>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>facet</groupId>
        <artifactId>m68k-core</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>facet</groupId>
        <artifactId>disk-images</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>facet</groupId>
        <artifactId>st-hardware</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>facet</groupId>
        <artifactId>gem-hle</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>facet</groupId>
        <artifactId>automation</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>facet</groupId>
        <artifactId>reversi</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>facet</groupId>
        <artifactId>launcher</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.slf4j</groupId>
        <artifactId>slf4j-bom</artifactId>
        <version>2.0.20</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>5.14.5</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.0</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.3.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.14.1</version>
          <configuration>
            <!-- Otherwise each string concatenation is linked when it first runs, which slows every start. -->
            <compilerArgument>-XDstringConcat=inline</compilerArgument>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-dependency-plugin</artifactId>
          <version>3.9.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.4.2</version>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.5.4</version>
          <configuration>
            <failIfNoSpecifiedTests>false</failIfNoSpecifiedTests>
            <environmentVariables>
              <!-- What tests replace is kept in the data folder, which must not be the user's own. -->
              <XDG_DATA_HOME>${project.build.directory}/data/${maven.build.timestamp}</XDG_DATA_HOME>
            </environmentVariables>
            <systemPropertyVariables>
              <facet.root>${facet.root}</facet.root>
              <facet.shared>${facet.shared}</facet.shared>
              <java.awt.headless>true</java.awt.headless>
              <!-- Only the launcher has a binding, and the other modules need no warning of that. -->
              <slf4j.internal.verbosity>ERROR</slf4j.internal.verbosity>
            </systemPropertyVariables>
            <properties>
              <configurationParameters>
                jqwik.database =
                jqwik.reporting.onlyfailures = true
                jqwik.seeds.whenfixed = ALLOW
              </configurationParameters>
            </properties>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <!-- -Dquick builds without the checks, into its own folder so that unchecked classes never pass for checked. -->
    <profile>
      <id>quick</id>
      <activation>
        <property>
          <name>quick</name>
        </property>
      </activation>
      <build>
        <directory>${project.basedir}/target/quick</directory>
      </build>
    </profile>

    <profile>
      <id>checks</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <modules>
        <module>style.xml</module>
      </modules>
      <properties>
        <!-- The usual tests are too short to repay the optimising compiler. Long runs use -Dquick, and get it. -->
        <argLine>-XX:+UseSerialGC -XX:TieredStopAtLevel=1</argLine>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs>
                    <arg>-Xlint:all</arg>
                    <arg>-Werror</arg>
                    <arg>-XDcompilePolicy=simple</arg>
                    <arg>--should-stop=ifError=FLOW</arg>
                    <!-- Enums here list register fields and table slots in their documented order. -->
                    <arg>-Xplugin:ErrorProne -Xep:EnumOrdinal:OFF -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=facet</arg>
                  </compilerArgs>
                  <annotationProcessorPaths>
                    <path>
                      <groupId>com.google.errorprone</groupId>
                      <artifactId>error_prone_core</artifactId>
                      <version>2.42.0</version>
                    </path>
                    <path>
                      <groupId>com.uber.nullaway</groupId>
                      <artifactId>nullaway</artifactId>
                      <version>0.13.8</version>
                    </path>
                  </annotationProcessorPaths>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
