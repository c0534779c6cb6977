<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.wakeline</groupId>
    <artifactId>wakeline</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>wakeline-sql-lineage</artifactId>
  <description>SQL text and schemas in; column sources, or an error with its place, out. No I/O.</description>

  <properties>
    <hive.version>4.0.1</hive.version>
    <!-- Off the class path: only HiveGrammar's own loader reads it. -->
    <hive-grammar.folder>${project.build.outputDirectory}/META-INF/hive-grammar</hive-grammar.folder>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.antlr</groupId>
      <artifactId>antlr-runtime</artifactId>
      <version>3.5.2</version>
    </dependency>
    <dependency>
      <!-- For Hive's grammar. -->
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-lang3</artifactId>
      <version>3.20.0</version>
    </dependency>
    <dependency>
      <!-- The grammar of trino-parser, without the syntax tree built on it. -->
      <groupId>io.trino</groupId>
      <artifactId>trino-grammar</artifactId>
      <version>435</version>
      <exclusions>
        <exclusion>
          <!-- Only for a list of keywords, which is not used. -->
          <groupId>com.google.guava</groupId>
          <artifactId>guava</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>com.github.jsqlparser</groupId>
      <artifactId>jsqlparser</artifactId>
      <version>5.4</version>
    </dependency>
    <dependency>
      <!-- To compile against. It comes last, since it embeds copies of other libraries. -->
      <groupId>org.apache.hive</groupId>
      <artifactId>hive-exec</artifactId>
      <version>${hive.version}</version>
      <scope>provided</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>hive-grammar</id>
            <phase>generate-resources</phase>
            <goals>
              <goal>unpack-dependencies</goal>
            </goals>
            <configuration>
              <includeArtifactIds>hive-exec</includeArtifactIds>
              <outputDirectory>${hive-grammar.folder}</outputDirectory>
              <!-- Beside what it marks, so that one is never deleted without the other. -->
              <markersDirectory>${hive-grammar.folder}</markersDirectory>
              <includes>
                **/ql/parse/HiveParser*.class, **/ql/parse/HiveLexer.class, **/ql/parse/HiveLexer$*.class,
                **/ql/parse/HiveLexer_*.class, **/ql/parse/GenericHiveLexer.class,
                **/ql/parse/ANTLRNoCaseStringStream.class, **/ql/parse/ParseError.class,
                **/ql/parse/HiveLexerStandard.class, **/ql/parse/Quotation.class, META-INF/NOTICE
              </includes>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <!-- Before the module's own classes: the reactor takes the folder that was compiled last. -->
            <id>hive-grammar</id>
            <phase>process-resources</phase>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <compileSourceRoots>${project.basedir}/src/hive-grammar/java</compileSourceRoots>
              <outputDirectory>${hive-grammar.folder}</outputDirectory>
              <proc>none</proc>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- Test with the class path that users of the module get. -->
          <classpathDependencyExcludes>org.apache.hive:hive-exec</classpathDependencyExcludes>
        </configuration>
      </plugin>
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <configuration>
          <java>
            <includes>
              <include>src/*/java/**/*.java</include>
            </includes>
          </java>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
