<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.wakeline</groupId>
    <artifactId>wakeline</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>wakeline-scheduler-collector</artifactId>
  <description>Turns Azkaban's tables and Oozie's answers into flows and their executions.</description>

  <properties>
    <source.class>dev.wakeline.scheduler.SchedulerSources</source.class>
    <azkaban.version>3.58.0</azkaban.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.wakeline</groupId>
      <artifactId>wakeline-polling</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- Their own dependencies do not resolve, and the model needs only Guava and SLF4J. -->
    <dependency>
      <groupId>com.linkedin.azkaban</groupId>
      <artifactId>azkaban-common</artifactId>
      <version>${azkaban.version}</version>
      <exclusions>
        <exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>com.linkedin.azkaban</groupId>
      <artifactId>az-core</artifactId>
      <version>${azkaban.version}</version>
      <exclusions>
        <exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>com.google.guava</groupId>
      <artifactId>guava</artifactId>
      <version>33.8.0-jre</version>
    </dependency>
    <dependency>
      <groupId>com.h2database</groupId>
      <artifactId>h2</artifactId>
      <version>${azkaban.h2.version}</version>
    </dependency>
    <dependency>
      <groupId>org.mariadb.jdbc</groupId>
      <artifactId>mariadb-java-client</artifactId>
      <version>${mariadb.version}</version>
      <scope>runtime</scope>
    </dependency>

    <dependency>
      <groupId>dev.wakeline</groupId>
      <artifactId>wakeline-testbed-databases</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
