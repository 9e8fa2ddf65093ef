- id: jvm/spring-port-taken
  when:
    output:
      - Web server failed to start\. Port (?<port>\d+) was already in use
      - The Tomcat connector configured to listen on port (?<port>\d+) failed to start
  let:
    holder: port_holder(port)
  cause: Port {{ port }} is in use{% if holder %} by {{ holder.name }}{% endif %}.
  fixes:
    - run: "{{ command.env('SERVER_PORT', free_port(port) if holder else port | int + 1) }}"
    - if: holder.name == 'java'
      run: kill {{ holder.pid }} && {{ command }}
      advice: Check that it is an earlier run of this app.
    - if: holder.name != 'java'
      advice: Or stop the process that lsof -i :{{ port }} shows.
  examples:
    - command: ./mvnw spring-boot:run
      source: documented, strongbox/strongbox#1983
      output: |
        Web server failed to start. Port 8080 was already in use.
      fix: SERVER_PORT=8081 ./mvnw spring-boot:run
      later_fixes: [Or stop the process that lsof -i]
    - command: java -jar a.jar
      source: documented, spring-projects/spring-boot#15194
      output: The Tomcat connector configured to listen on port 8080 failed to start. The port may already be in use or the connector may be misconfigured.
      processes: [{ pid: 4242, name: java, port: 8080 }]
      fix: SERVER_PORT=8081 java -jar a.jar
      later_fixes: [kill 4242 && java -jar a.jar]

- id: jvm/spring-no-datasource
  when:
    output: 'Failed to configure a DataSource: ''url'' attribute is not specified'
  cause: No database is configured for the active profile.
  fixes:
    - advice: Set spring.datasource.url, username and password in application.properties, or activate the profile that has them.
  examples:
    - command: java -jar a.jar
      source: documented, spring-projects/spring-boot#15828
      output: |
        Failed to configure a DataSource: 'url' attribute is not specified and no embedded datasource could be configured.
      fix: spring.datasource.url

- id: jvm/spring-placeholder-unset
  when:
    output: Could not resolve placeholder '(?<name>[\w.-]+)' in value
  cause: The setting {{ name }} has no value.
  fixes:
    - run: "{{ command.env(name | upper | replace('.', '_') | replace('-', ''), '<value>') }}"
  examples:
    - command: java -jar a.jar
      source: captured, Spring 4.3
      output: |
        Exception in thread "main" java.lang.IllegalArgumentException: Could not resolve placeholder 'jwt.secret' in value "${jwt.secret}"
      fix: JWT_SECRET=<value> java -jar a.jar

- id: jvm/spring-main-class-unclear
  when:
    output: Unable to find a (?:suitable|single) main class
  cause: Spring Boot cannot tell which class to start.
  fixes:
    - advice: Run it in the application's module (-pl <module>), or set mainClass in the Spring Boot plugin's configuration.
  examples:
    - command: mvn spring-boot:run
      source: documented, chaosxingxc-orion/spring-ai-ascend#313
      output: |
        [ERROR] Unable to find a suitable main class, please add a 'mainClass' property
      fix: mainClass

- id: jvm/jdbc-driver-missing
  when:
    output:
      - No suitable driver found for jdbc:(?<kind>\w+)
      - (?:ClassNotFoundException:|Cannot load driver class:|Failed to load driver class) (?:com|org)\.(?<kind>mysql|postgresql|sqlite|h2|mariadb)\.
  cause: The JDBC driver for {{ kind }} is not on the class path.
  fixes:
    - advice: Add {{ dictionary('jvm/jdbc-drivers')[kind] or 'the driver' }} as a dependency, or its jar to -cp.
  examples:
    - command: java Main
      source: captured, OpenJDK 17
      output: |
        Exception in thread "main" java.sql.SQLException: No suitable driver found for jdbc:postgresql://localhost/app
      fix: org.postgresql:postgresql
    - command: java D.java
      source: captured, OpenJDK 17
      output: 'Exception in thread "main" java.lang.ClassNotFoundException: org.postgresql.Driver'
      fix: Add org.postgresql:postgresql as a dependency, or its jar
