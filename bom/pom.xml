<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- It has no parent, whose versions of other libraries would be forced on whoever imports it. -->
  <groupId>dev.vigil</groupId>
  <artifactId>vigil-bom</artifactId>
  <version>1.1.0</version>
  <packaging>pom</packaging>
  <name>Vigil BOM</name>
  <description>One version for all of Vigil's artifacts.</description>

  <licenses>
    <license>
      <name>MIT</name>
      <url>https://opensource.org/licenses/MIT</url>
      <distribution>repo</distribution>
    </license>
  </licenses>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.vigil</groupId>
        <artifactId>vigil</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.vigil</groupId>
        <artifactId>vigil-agent-core</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.vigil</groupId>
        <artifactId>vigil-assets</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.vigil</groupId>
        <artifactId>vigil-bt-core</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.vigil</groupId>
        <artifactId>vigil-combat-core</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.vigil</groupId>
        <artifactId>vigil-inspector</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.vigil</groupId>
        <artifactId>vigil-libgdx</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.vigil</groupId>
        <artifactId>vigil-movement-core</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.vigil</groupId>
        <artifactId>vigil-perception-core</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.vigil</groupId>
        <artifactId>vigil-query-core</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.vigil</groupId>
        <artifactId>vigil-recast</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.vigil</groupId>
        <artifactId>vigil-statetree-core</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.vigil</groupId>
        <artifactId>vigil-testkit</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.vigil</groupId>
        <artifactId>vigil-utility-core</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
        <plugin>
          <artifactId>maven-deploy-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
        <!-- So that "mvn spotless:apply" finds the plugin in every module. -->
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
