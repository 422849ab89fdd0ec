package benchmarks.programs;

import java.io.File;
import org.netbeans.lib.profiler.heap.Heap;
import org.netbeans.lib.profiler.heap.HeapFactory;
import org.netbeans.lib.profiler.heap.Instance;
import org.netbeans.lib.profiler.heap.JavaClass;

/**
 * Prints one path from a root to the plugin in a dump of {@link BigHeap}, by NetBeans's library.
 */
public final class NetBeansPath {
  private NetBeansPath() {}

  public static void main(String[] args) throws Exception {
    Heap heap = HeapFactory.createHeap(new File(args[0]));
    for (Object type : heap.getJavaClassesByRegExp(".*BigHeap\\$Plugin")) {
      for (Object plugin : ((JavaClass) type).getInstances()) {
        Instance step = (Instance) plugin;
        for (Instance last = null; step != null && !step.equals(last); ) {
          System.out.println(step.getJavaClass().getName());
          last = step;
          step = step.getNearestGCRootPointer();
        }
      }
    }
  }
}
