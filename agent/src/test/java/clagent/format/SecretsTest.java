package clagent.format;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SecretsTest {
  /** Each text, with % for its secret, and what is left of it. */
  private static final String CARRIERS =
      """
      no driver for jdbc:sqlserver://db:1433;user=me@corp;password=%;encrypt=true | no driver for jdbc:sqlserver://db:1433;user=me@corp;password=***;encrypt=true
      jdbc:sqlserver://db;password={% ;x=}}%};databaseName=shop | jdbc:sqlserver://db;password={***};databaseName=shop
      Server=db;Pwd=% %;Database=shop | Server=db;Pwd=***;Database=shop
      jdbc:db2://db:50000/shop:user=u;password=%; | jdbc:db2://db:50000/shop:user=u;password=***;
      jdbc:h2:mem:x;USER=sa;PASSWORD=% was refused | jdbc:h2:mem:x;USER=sa;PASSWORD=*** was refused
      jdbc:mysql://address=(host=db)(password=%)(port=1)/shop | jdbc:mysql://address=(host=db)(password=***)(port=1)/shop
      jdbc:teradata://db/USER=u,PASSWORD=%,TMODE=ANSI | jdbc:teradata://db/USER=u,PASSWORD=***,TMODE=ANSI
      jdbc:oracle:thin:scott/%@db.test:1521/orcl | jdbc:oracle:thin:@db.test:1521/orcl
      jdbc:oracle:thin:scott/%@//db.test:1521/orcl | jdbc:oracle:thin:@//db.test:1521/orcl
      jdbc:oracle:oci:scott/"% %"@(DESCRIPTION=(HOST=db)) | jdbc:oracle:oci:@(DESCRIPTION=(HOST=db))
      jdbc:postgresql://u:%@db.test/shop?password=% failed | jdbc:postgresql://db.test/shop failed
      GET https://u:%@h.test/@scope/a@1.jar | GET https://h.test/@scope/a@1.jar
      amqp://me@corp.test:%@mq:5672/v | amqp://mq:5672/v
      [redis://:%@one:6379,redis://:%@two:6379] | [redis://one:6379,redis://two:6379]
      https://x-access-token:%@git.test/repo | https://git.test/repo
      Illegal character: https://me:two %@h.test/x | Illegal character: https://h.test/x
      cannot get "https://h.test/a?X-Amz-Signature=%" today | cannot get "https://h.test/a" today
      exec-1 GET /orders?api_key=%&page=2 | exec-1 GET /orders?api_key=***&page=2
      GET /blob?sv=1&sig=% | GET /blob?sv=1&sig=***
      {user=me, password=%, url=db} | {user=me, password=***, url=db}
      Login[user=me, clientSecret=%] | Login[user=me, clientSecret=***]
      {"user":"me","password" : "% \\" %","db":"shop"} | {"user":"me","password" : "***","db":"shop"}
      "{\\"access_token\\":\\"%\\",\\"ttl\\":1}" | "{\\"access_token\\":\\"***\\",\\"ttl\\":1}"
      {'api-key': '% %'} | {'api-key': '***'}
      Module required username="me" password="% %"; | Module required username="me" password="***";
      spring.datasource.password: % | spring.datasource.password: ***
      bad token: % | bad token: ***
      login with password:% failed | login with password:*** failed
      db.password = % | db.password = ***
      AWS_SECRET_ACCESS_KEY=% PGPASSWORD=% psql | AWS_SECRET_ACCESS_KEY=*** PGPASSWORD=*** psql
      java -Djavax.net.ssl.keyStorePassword=% --token % -v | java -Djavax.net.ssl.keyStorePassword=*** --token *** -v
      <user>me</user><password>%</password> | <user>me</user><password>***</password>
      CREATE USER me IDENTIFIED BY '%' | CREATE USER me IDENTIFIED BY '***'
      Authorization: Basic % was refused | Authorization: Basic *** was refused
      sent Authorization: Bearer % to h | sent Authorization: Bearer *** to h
      {Authorization=[Bearer %], Host=[h]} | {Authorization=[***], Host=[h]}
      Proxy-Authorization: Digest username="me", response="%" | Proxy-Authorization: Digest ***
      Cookie: id=%; other=% | Cookie: ***
      refused Bearer % | refused Bearer ***
      password="% cut short | password="***
      """;

  private static final String ORDINARY =
      """
      com.acme.Token
      com.acme.Login.getPassword:12
      a.token:12
      com.acme.Login.lambda$token$0:7
      com.acme.Größe.token:7
      com.acme.Login$$Lambda/0x000076a1c4000a00
      org.apache.hadoop.SecretManager$InvalidToken: lease 17 ran out
      com.acme.BadCredentials: bob
      com/acme/Password: wrong name
      'app' @1b6d3586, parent:java.net.URLClassLoader@4554617c
      app//shop@1.2.3/com.acme.Token.secret(Token.java:3)
      /opt/token=1/lib/secret.jar
      /opt/secret:/opt/token:/opt/a@b.c/x.jar
      C:\\Users\\me@corp.test\\token.jar
      file:///home/me@corp.test/what?/a.jar
      jar:file:/home/me@corp.test/a.jar!/
      https://repo.test:8443/@scope/lib@1.2/a.jar
      https://[::1]:8443/users/me@corp.test
      http://auth:8080/token
      mongodb://one:27017,two:27017/shop
      jdbc:oracle:thin:@db.test:1521/orcl
      jdbc:sqlserver://db:1433;user=me@corp.test;password=;encrypt=true
      org.acme:oauth-token:1.2
      job for bob@example.test, mailto:Bob1@example.test, to:bob@example.test
      expected http://host:port, ask admin@example.test
      Did you mean https://example.test/a?
      Access denied for user 'me'@'db' (using password: YES)
      Unexpected token: END_OBJECT
      Unrecognized token 'x': was expecting a value
      Cannot renew token: connection refused
      Cannot read password: java.io.IOException: closed
      Error creating bean with name 'jwtSecret': Invocation of init method failed
      Could not resolve placeholder in "password=${DB_PASSWORD}"
      password must not be empty; password=null
      Bearer token is malformed
      usage: login <user> <password> [--token]
      bypass=1 key=colour signature: (I)V tokens=3 passwordEncoder=bcrypt
      """;

  static Stream<String> carriers() {
    return CARRIERS.lines();
  }

  static Stream<String> ordinary() {
    return ORDINARY.lines();
  }

  @ParameterizedTest
  @MethodSource("carriers")
  void aSecretGoesWhateverItsPunctuationAndTheRestStays(String line) {
    String[] sides = line.split(" \\| ", -1);
    Random random = new Random(1);
    for (int i = 0; i < 500; i++) {
      String punctuation = "!@#$^&*+/:?~_-;,=é";
      char one = punctuation.charAt(random.nextInt(punctuation.length()));
      char two = "!@#$^&*+/:?~_-;,é".charAt(random.nextInt(17));
      String text = sides[0].replace("%", "S3cret" + one + "x" + two + "Q7z" + i);

      if (one != '=' || !line.contains("Authorization")) {
        assertThat(Secrets.removeFrom(text)).as(text).isEqualTo(sides[1]);
      }
      assertThat(Secrets.removeFrom(text)).as(text).doesNotContain("S3cret", "Q7z");
    }
    assertThat(Secrets.removeFrom(sides[1])).isSameAs(sides[1]);
  }

  @Test
  void aLoginWithNoSchemeAndAWebTokenWithNoNameAreMasked() {
    assertThat(Secrets.removeFrom("no host admin:p@ss/1@db.test:5432 or me:secret@10.0.0.1/shop"))
        .isEqualTo("no host admin:***@db.test:5432 or me:***@10.0.0.1/shop");
    assertThat(Secrets.removeFrom("cannot parse eyJhbGciOiJub25lIn0.eyJhIjoxfQ.c2ln, sorry"))
        .isEqualTo("cannot parse ***, sorry");
  }

  @ParameterizedTest
  @MethodSource("ordinary")
  void ordinaryTextComesBackItself(String text) {
    assertThat(Secrets.removeFrom(text)).isSameAs(text);
  }

  @Test
  void soDoesEveryClassOfTheJdkAsANameAPlaceAndAnExceptionsType() throws IOException {
    try (Stream<Path> files =
        Files.walk(FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules"))) {
      List<String> texts =
          files
              .filter(file -> file.toString().endsWith(".class"))
              .map(file -> file.subpath(2, file.getNameCount()).toString().replace(".class", ""))
              .map(name -> name.replace('/', '.'))
              .flatMap(name -> Stream.of(name, name + ".getToken:12", name + ": 42"))
              .toList();

      assertThat(texts)
          .hasSizeGreaterThan(10_000)
          .filteredOn(text -> !Secrets.removeFrom(text).equals(text))
          .isEmpty();
    }
  }

  @Test
  void cleanTextAllocatesNothing() {
    String[] texts = ordinary().toArray(String[]::new);
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    for (int round = 0; round < 5; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      for (String text : texts) {
        Secrets.removeFrom(text);
      }
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }

    assertThat(least).isZero();
  }

  private static final String[] PIECES =
      ("password|token|Authorization|Bearer |key|eyJ|.eyJ|oracle:thin:|https://|://|a.b|x|80|***"
              + "|=|:|@|/|?|&|;|,| |\n|\"|'|\\|{|}|[|]|<|>|</|-|${|.jar|null|\0|é")
          .split("\\|", -1);

  private static String jumble(Random random, int pieces) {
    StringBuilder text = new StringBuilder();
    random.ints(pieces, 0, PIECES.length).forEach(piece -> text.append(PIECES[piece]));
    return text.toString();
  }

  @Test
  void aSecondPassChangesNothing() {
    Random random = new Random(2);
    for (int i = 0; i < 200_000; i++) {
      String text = jumble(random, 1 + i % 24);
      String once = Secrets.removeFrom(text);

      assertThat(Secrets.removeFrom(once)).as("%s", text).isSameAs(once);
    }
  }

  /** The limit only ends a hang: it is no measure of speed. */
  @Test
  @Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void longRepetitiveTextIsPassedToItsEnd() {
    Random random = new Random(3);
    for (int i = 0; i < 300; i++) {
      String unit = jumble(random, 1 + i % 4);
      String text = "password=S3cret1\n" + unit.repeat(100_000 / unit.length()) + "@";

      assertThat(Secrets.removeFrom(text).contains("S3cret1")).as("%s", unit).isFalse();
    }
  }
}
