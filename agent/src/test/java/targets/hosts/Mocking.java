package targets.hosts;

import org.mockito.MockedStatic;
import org.mockito.Mockito;

/** Has Mockito rewrite a final class, whose real code then initializes others. */
public final class Mocking {
  static class Rates {
    static int rate = Triggers.say("Rates");
  }

  static class Taxes {
    static int tax = Triggers.say("Taxes");
  }

  static final class Prices {
    static int base = Triggers.say("Prices");

    static int tax() {
      return Taxes.tax; // initializes(Taxes, GET_STATIC)
    }

    int rate() {
      return Rates.rate; // initializes(Rates, GET_STATIC)
    }
  }

  @SuppressWarnings("DirectInvocationOnMock")
  public static void main(String[] args) throws Throwable {
    Prices mock = Mockito.mock(Prices.class);
    Mockito.when(mock.rate()).thenReturn(42);
    System.out.println(mock.rate() + " " + new Prices().rate());
    try (MockedStatic<Prices> statics = Mockito.mockStatic(Prices.class)) {
      statics.when(Prices::tax).thenReturn(7);
      System.out.println(Prices.tax());
    }
    System.out.println(Prices.tax());
    Triggers.main(args);
  }
}
