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

  <artifactId>wakeline-java-agent</artifactId>
  <description>Reports DataX and MapReduce jobs from inside their JVMs, and tells Hive sessions of the scheduler's job.</description>

  <properties>
    <maven.compiler.release>8</maven.compiler.release>
    <hook.jar.phase>package</hook.jar.phase>
    <hook.jar.unused>hive/</hook.jar.unused>
    <agent.jar>${project.build.directory}/${project.build.finalName}.jar</agent.jar>
    <agent.classes>${project.build.directory}/shaded</agent.classes>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.wakeline</groupId>
      <artifactId>wakeline-emitter</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>net.bytebuddy</groupId>
      <artifactId>byte-buddy</artifactId>
      <version>1.18.14</version>
    </dependency>
    <!-- The host's logging is out of the private loader's reach, so warnings go to standard error. -->
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
      <version>1.7.36</version>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-simple</artifactId>
      <version>1.7.36</version>
    </dependency>

    <dependency>
      <groupId>dev.wakeline</groupId>
      <artifactId>wakeline-jar-check</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <!-- Or a second build would shade the shaded jar. -->
          <forceCreation>true</forceCreation>
          <archive>
            <manifestEntries>
              <Premain-Class>dev.wakeline.agent.boot.WakelineAgent</Premain-Class>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <id>hook-jar</id>
            <configuration>
              <relocations combine.children="append">
                <relocation>
                  <pattern>net.bytebuddy.jar.asm</pattern>
                  <shadedPattern>dev.wakeline.shaded.asm</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.slf4j</pattern>
                  <shadedPattern>dev.wakeline.shaded.slf4j</shadedPattern>
                </relocation>
              </relocations>
              <filters combine.children="append">
                <filter>
                  <!-- Only its class-file layer. The rest is 4 MB, and takes longer to load than a job may wait. -->
                  <artifact>net.bytebuddy:byte-buddy</artifact>
                  <includes>
                    <include>net/bytebuddy/jar/asm/*.class</include>
                    <include>META-INF/licenses/**</include>
                    <include>META-INF/NOTICE</include>
                  </includes>
                </filter>
                <filter>
                  <!-- The agent reports no DDL. -->
                  <artifact>dev.wakeline:wakeline-events</artifact>
                  <excludes>
                    <exclude>dev/wakeline/events/Database*</exclude>
                    <exclude>dev/wakeline/events/Ddl*</exclude>
                    <exclude>dev/wakeline/events/TableChange*</exclude>
                  </excludes>
                </filter>
              </filters>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <!-- Moves all but the boot package to where only HiddenLoader looks for it. -->
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <delete dir="${agent.classes}" quiet="true"/>
                <unzip src="${agent.jar}" dest="${agent.classes}"/>
                <delete file="${agent.jar}"/>
                <zip destfile="${agent.jar}" filesonly="true" level="9">
                  <fileset dir="${agent.classes}" includes="META-INF/**,dev/wakeline/agent/boot/*"/>
                  <zipfileset dir="${agent.classes}/dev/wakeline" excludes="agent/boot/*" prefix="dev/wakeline/hidden"/>
                </zip>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
