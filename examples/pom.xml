<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.vigil</groupId>
    <artifactId>vigil-parent</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>vigil-examples</artifactId>
  <name>Vigil examples</name>
  <description>Runnable scenes and the command line.</description>

  <properties>
    <not.library>true</not.library>
    <main.class>dev.vigil.examples.cli.Main</main.class>
    <!-- The short forms end before the optimizing compiler would pay. -->
    <small.heap.jit>-XX:TieredStopAtLevel=1</small.heap.jit>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.vigil</groupId>
      <artifactId>vigil</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.vigil</groupId>
      <artifactId>vigil-inspector</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.vigil</groupId>
      <artifactId>vigil-assets</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <dependency>
      <groupId>commons-io</groupId>
      <artifactId>commons-io</artifactId>
      <version>2.22.0</version>
    </dependency>
    <dependency>
      <groupId>me.tongfei</groupId>
      <artifactId>progressbar</artifactId>
      <version>0.10.2</version>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-simple</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.vigil</groupId>
      <artifactId>vigil-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.networknt</groupId>
      <artifactId>json-schema-validator</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.vigil</groupId>
      <artifactId>vigil-recast</artifactId>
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
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <execution>
            <id>default-test</id>
            <configuration>
              <excludedGroups>small-heap</excludedGroups>
            </configuration>
          </execution>
          <!-- A damaged snapshot must not be able to ask for much memory. -->
          <execution>
            <id>small-heap</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <groups>small-heap</groups>
              <argLine>-Xmx64m ${small.heap.jit}</argLine>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- The full forms of the tests in dev.vigil.examples.trust. -->
    <profile>
      <id>thorough</id>
      <properties>
        <small.heap.jit/>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <configuration>
              <systemPropertyVariables>
                <vigil.thorough>true</vigil.thorough>
              </systemPropertyVariables>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
