<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.wakeline</groupId>
    <artifactId>wakeline</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>wakeline-testbed</artifactId>
  <description>Starts real engines, each in its own JVM, with the packaged hook jars.</description>

  <dependencies>
    <!-- Engines and hooks are only to be built first: they never share this module's class path. -->
    <dependency>
      <groupId>dev.wakeline</groupId>
      <artifactId>wakeline-testbed-hive-4</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>provided</scope>
      <exclusions>
        <exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>dev.wakeline</groupId>
      <artifactId>wakeline-hive-hook</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>provided</scope>
      <exclusions>
        <exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
    </dependency>

    <dependency>
      <groupId>dev.wakeline</groupId>
      <artifactId>wakeline-events</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.awaitility</groupId>
      <artifactId>awaitility</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>full</id>
      <dependencies>
        <dependency>
          <groupId>dev.wakeline</groupId>
          <artifactId>wakeline-testbed-hadoop</artifactId>
          <version>${project.version}</version>
          <scope>provided</scope>
          <exclusions>
            <exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion>
          </exclusions>
        </dependency>
        <dependency>
          <groupId>dev.wakeline</groupId>
          <artifactId>wakeline-testbed-hive-3</artifactId>
          <version>${project.version}</version>
          <scope>provided</scope>
          <exclusions>
            <exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion>
          </exclusions>
        </dependency>
        <dependency>
          <groupId>dev.wakeline</groupId>
          <artifactId>wakeline-testbed-hive-2</artifactId>
          <version>${project.version}</version>
          <type>pom</type>
          <scope>provided</scope>
          <exclusions>
            <exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion>
          </exclusions>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
