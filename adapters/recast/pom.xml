<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.vigil</groupId>
    <artifactId>vigil-parent</artifactId>
    <version>1.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>vigil-recast</artifactId>
  <name>Vigil for recast4j</name>
  <description>Navigation meshes, through recast4j.</description>

  <properties>
    <recast4j.version>1.5.5</recast4j.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.vigil</groupId>
      <artifactId>vigil-movement-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.recast4j</groupId>
      <artifactId>recast</artifactId>
      <version>${recast4j.version}</version>
    </dependency>
    <dependency>
      <groupId>org.recast4j</groupId>
      <artifactId>detour</artifactId>
      <version>${recast4j.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.vigil</groupId>
      <artifactId>vigil-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.vigil</groupId>
      <artifactId>vigil</artifactId>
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
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <!-- recast4j has no module names, so a module-info could not name it reliably. -->
            <manifestEntries>
              <Automatic-Module-Name>dev.vigil.recast</Automatic-Module-Name>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
