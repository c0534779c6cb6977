<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.wakeline</groupId>
    <artifactId>wakeline-testbed-spark</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../spark/pom.xml</relativePath>
  </parent>

  <artifactId>wakeline-testbed-spark-4.1</artifactId>
  <description>Spark 4.1, the newest that Iceberg has a runtime for.</description>

  <properties>
    <spark.version>4.1.4</spark.version>
    <scala.line>2.13</scala.line>
    <iceberg.line>4.1</iceberg.line>
    <jackson.version>2.21.2</jackson.version>
    <spark.slf4j.version>2.0.17</spark.slf4j.version>
  </properties>

  <build>
    <sourceDirectory>../spark/src/main/java</sourceDirectory>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
