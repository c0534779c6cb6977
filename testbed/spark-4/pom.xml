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

  <artifactId>wakeline-testbed-spark-4</artifactId>
  <description>Spark 4.3 on Scala 2.13.</description>

  <properties>
    <spark.version>4.3.0</spark.version>
    <scala.line>2.13</scala.line>
    <jackson.version>2.21.2</jackson.version>
    <spark.slf4j.version>2.0.17</spark.slf4j.version>
  </properties>

  <build>
    <sourceDirectory>../spark/src/main/java</sourceDirectory>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <!-- Iceberg has no runtime for 4.3, and the one for 4.1 does not link. -->
          <execution>
            <id>iceberg</id>
            <phase>none</phase>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>demo</id>
      <activation>
        <property>
          <name>demo</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <executions>
              <execution>
                <id>openlineage</id>
                <phase>none</phase>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
