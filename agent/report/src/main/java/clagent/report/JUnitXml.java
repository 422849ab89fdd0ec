package clagent.report;

import clagent.analysis.Words;
import clagent.analysis.finding.Finding;
import clagent.format.Terminal;
import clagent.gate.RunOutline;
import clagent.gate.Sighting;
import clagent.gate.Verdict;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** A verdict as the XML that CI servers read from Surefire. */
final class JUnitXml {
  private static final String SUITE = "cl-agent";
  private static final Pattern NOT_IN_XML = Pattern.compile("[\\p{Cs}\\uFFFE\\uFFFF]");

  private enum Result {
    PASSED,
    FAILURE,
    ERROR,
    SKIPPED
  }

  private record Case(
      String group, String name, Result result, String message, List<String> lines) {}

  private final List<Case> cases = new ArrayList<>();
  private final Map<List<String>, Integer> namesakes = new HashMap<>();

  JUnitXml(Verdict verdict, Gate gate) {
    for (Sighting open : verdict.open()) {
      add(open, gate.matches(open.finding()) ? Result.FAILURE : Result.PASSED, "");
    }
    verdict.accepted().forEach(accepted -> add(accepted, Result.SKIPPED, "in the baseline: "));
    for (RunOutline run : verdict.runs()) {
      String shortfall = run.shortfall();
      if (shortfall != null && gate.isSet()) {
        cases.add(new Case("input", run.name(), Result.ERROR, shortfall, run.warnings()));
      }
    }
    if (cases.isEmpty()) {
      // Jenkins fails a build whose report has no test.
      cases.add(new Case("findings", "none", Result.PASSED, "", List.of()));
    }
  }

  /** Named by its culprits, so that a server can follow it from build to build. */
  private void add(Sighting sighting, Result result, String lead) {
    Finding finding = sighting.finding();
    String kind = finding.kind().name();
    String name = Words.some(finding.culprits().names());
    int count = namesakes.merge(List.of(kind, name), 1, Integer::sum);
    List<String> lines = new ArrayList<>(List.of(FindingText.headline(finding)));
    lines.addAll(finding.details());
    if (finding.blame() != null) {
      lines.add(BlameText.withEvent(finding.blame()));
    }
    lines.add("Do: " + finding.advice());
    lines.add("In: " + String.join(", ", sighting.runs()));
    cases.add(
        new Case(
            kind,
            count == 1 ? name : name + " (" + count + ")",
            result,
            lead + lines.get(0),
            lines));
  }

  void writeTo(Writer out) throws IOException {
    try {
      XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out);
      xml.writeStartDocument("UTF-8", "1.0");
      xml.writeCharacters("\n");
      xml.writeStartElement("testsuite");
      xml.writeAttribute("name", SUITE);
      xml.writeAttribute("tests", Integer.toString(cases.size()));
      xml.writeAttribute("failures", count(Result.FAILURE));
      xml.writeAttribute("errors", count(Result.ERROR));
      xml.writeAttribute("skipped", count(Result.SKIPPED));
      xml.writeAttribute("time", "0");
      for (Case each : cases) {
        xml.writeCharacters("\n  ");
        write(each, xml);
      }
      xml.writeCharacters("\n");
      xml.writeEndDocument();
      xml.flush();
      out.write('\n');
    } catch (XMLStreamException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  private static void write(Case each, XMLStreamWriter xml) throws XMLStreamException {
    xml.writeStartElement("testcase");
    xml.writeAttribute("classname", SUITE + "." + each.group());
    xml.writeAttribute("name", text(each.name()));
    xml.writeAttribute("time", "0");
    if (each.result() == Result.PASSED) {
      xml.writeStartElement("system-out");
    } else {
      xml.writeStartElement(each.result().name().toLowerCase(Locale.ROOT));
      xml.writeAttribute("message", text(each.message()));
    }
    if (each.result() == Result.FAILURE || each.result() == Result.ERROR) {
      xml.writeAttribute("type", each.group());
    }
    xml.writeCharacters(
        each.lines().stream().map(JUnitXml::text).collect(Collectors.joining("\n")));
    xml.writeEndElement();
    xml.writeEndElement();
  }

  private String count(Result result) {
    return Long.toString(cases.stream().filter(each -> each.result() == result).count());
  }

  /** XML has no way to write most control characters, or half of a surrogate pair. */
  private static String text(String users) {
    return NOT_IN_XML.matcher(Terminal.printable(users)).replaceAll("?");
  }
}
