package library;

import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
class Desk {
  record Slip(String title, String reader) {}

  private final Loans loans;

  Desk(Loans loans) {
    this.loans = loans;
  }

  @PostMapping("/loans")
  void lend(@RequestBody Slip slip) {
    Loan loan = new Loan();
    loan.title = slip.title();
    loan.reader = slip.reader();
    loans.save(loan);
  }

  @GetMapping("/loans/{reader}")
  List<Slip> lentTo(@PathVariable String reader) {
    return loans.findByReaderOrderByTitle(reader).stream()
        .map(loan -> new Slip(loan.title, loan.reader))
        .toList();
  }
}
