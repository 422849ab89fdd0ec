package library;

import java.util.List;
import org.springframework.data.repository.CrudRepository;

interface Loans extends CrudRepository<Loan, Long> {
  List<Loan> findByReaderOrderByTitle(String reader);
}
