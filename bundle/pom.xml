<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.vigil</groupId>
    <artifactId>vigil-parent</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>vigil</artifactId>
  <name>Vigil</name>
  <description>The whole library in one dependency.</description>

  <dependencies>
    <dependency>
      <groupId>dev.vigil</groupId>
      <artifactId>vigil-agent-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.vigil</groupId>
      <artifactId>vigil-perception-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.vigil</groupId>
      <artifactId>vigil-statetree-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.vigil</groupId>
      <artifactId>vigil-bt-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.vigil</groupId>
      <artifactId>vigil-movement-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.vigil</groupId>
      <artifactId>vigil-utility-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.vigil</groupId>
      <artifactId>vigil-query-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.vigil</groupId>
      <artifactId>vigil-combat-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.vigil</groupId>
      <artifactId>vigil-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <profiles>
    <!-- Javadoc refuses a module with no classes, and Maven Central a jar with no Javadoc. So this is one written page. -->
    <profile>
      <id>release</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId>
            <configuration>
              <skip>true</skip>
            </configuration>
          </plugin>
          <plugin>
            <artifactId>maven-jar-plugin</artifactId>
            <executions>
              <execution>
                <id>javadoc</id>
                <goals>
                  <goal>jar</goal>
                </goals>
                <configuration>
                  <classifier>javadoc</classifier>
                  <classesDirectory>${project.basedir}/src/main/javadoc</classesDirectory>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
