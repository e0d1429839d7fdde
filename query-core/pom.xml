<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.vigil</groupId>
    <artifactId>vigil-parent</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>vigil-query-core</artifactId>
  <name>Vigil queries</name>
  <description>Environment queries: generators, tests and results.</description>

  <properties>
    <android.skip>false</android.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.vigil</groupId>
      <artifactId>vigil-agent-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.vigil</groupId>
      <artifactId>vigil-utility-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.vigil</groupId>
      <artifactId>vigil-movement-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.vigil</groupId>
      <artifactId>vigil-perception-core</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.vigil</groupId>
      <artifactId>vigil-testkit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
