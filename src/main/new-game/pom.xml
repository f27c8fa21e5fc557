<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>game</groupId>
  <artifactId>my-game</artifactId>
  <version>1</version>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <turnpost.kit>${project.basedir}/lib/turnpost-kit.jar</turnpost.kit>
  </properties>

  <dependencies>
    <!-- The server has these classes, so they stay out of the game's jar. -->
    <dependency>
      <groupId>dev.turnpost</groupId>
      <artifactId>turnpost-kit</artifactId>
      <version>1</version>
      <scope>system</scope>
      <systemPath>${turnpost.kit}</systemPath>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>6.0.3</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>my-game</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.5.4</version>
      </plugin>
    </plugins>
  </build>
</project>
