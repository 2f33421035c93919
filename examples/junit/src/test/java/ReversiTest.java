import facet.automation.AtariSt;
import facet.automation.junit.Boot;
import org.junit.jupiter.api.Test;

@Boot("--res high")
class ReversiTest {
    @Test
    void theComputerAnswersAMove(AtariSt st) {
        st.menu("Desk", "Reversi");
        st.expectText("02");
        st.click(337, 217);
        st.expectText("03");
        st.expectText("Your move...");
    }
}
