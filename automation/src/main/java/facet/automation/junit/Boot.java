package facet.automation.junit;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Lets tests take an {@link facet.automation.AtariSt}, a {@link Golden} or {@link Machines} as parameters. Each test
 * has its own, shared with its {@code @BeforeEach} and {@code @AfterEach} methods. A method's annotation wins over its
 * class's.
 */
@Documented
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
@ExtendWith(AtariStExtension.class)
@SuppressWarnings("exports") // As for the extension.
public @interface Boot {
    /** Options and media as in a script's {@code machine} step, such as {@code "--res low build/GAME.PRG"}. */
    String value() default "";
}
