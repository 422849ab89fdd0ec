final case class Word(text: String, count: Int)

object Words {
  def commonest(text: String): Seq[Word] =
    text.split(' ').toSeq.groupBy(identity).map { case (w, all) => Word(w, all.size) }.toSeq.sortBy(-_.count)

  def main(args: Array[String]): Unit = commonest(args.mkString(" ")).take(3).foreach(println)
}
