<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.wakeline</groupId>
    <artifactId>wakeline</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>wakeline-mr-history-agent</artifactId>
  <description>Turns the history files of MapReduce jobs into events.</description>

  <properties>
    <source.class>dev.wakeline.mrhistory.MrHistoryAgent</source.class>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.wakeline</groupId>
      <artifactId>wakeline-polling</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.wakeline</groupId>
      <artifactId>wakeline-hadoop</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-mapreduce-client-core</artifactId>
      <version>${hadoop.version}</version>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-yarn-api</artifactId>
      <version>${hadoop.version}</version>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>
</project>
