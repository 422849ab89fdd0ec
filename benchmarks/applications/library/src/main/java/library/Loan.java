package library;

import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.Id;

@Entity
class Loan {
  @Id @GeneratedValue Long id;
  String title;
  String reader;
}
