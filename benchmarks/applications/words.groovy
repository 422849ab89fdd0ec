record Word(String text, int count) {}

def words = 'a class is loaded before it is linked and linked before it is initialized'
        .tokenize()
        .countBy { it }
        .collect { text, count -> new Word(text, count) }
println words.sort { -it.count() }.take(3)*.text().join(', ')
