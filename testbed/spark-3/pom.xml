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

  <artifactId>wakeline-testbed-spark-3</artifactId>
  <description>Spark 3.5 on Scala 2.12.</description>

  <properties>
    <!-- spark-yarn 3.5.10 does not resolve. -->
    <yarn.module.version>3.5.9</yarn.module.version>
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
