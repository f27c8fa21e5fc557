package dev.turnpost.games;

import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;

public final class Xml {
    private Xml() {}

    /** Every element, in document order. Fails unless the text is well formed. */
    public static List<Element> elements(String xml) {
        try {
            var all = DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .parse(new InputSource(new StringReader(xml)))
                    .getElementsByTagName("*");
            return IntStream.range(0, all.getLength())
                    .mapToObj(i -> (Element) all.item(i))
                    .toList();
        } catch (IOException | SAXException | ParserConfigurationException e) {
            throw new AssertionError("not well-formed XML", e);
        }
    }

    public static List<String> ids(String xml) {
        return elements(xml).stream()
                .map(element -> element.getAttribute("id"))
                .filter(id -> !id.isEmpty())
                .toList();
    }
}
