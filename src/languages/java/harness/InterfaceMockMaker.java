package __md;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import org.mockito.Mockito;
import org.mockito.invocation.InvocationFactory;
import org.mockito.invocation.MockHandler;
import org.mockito.mock.MockCreationSettings;
import org.mockito.plugins.MockMaker;

/** Makes Mockito's mocks as the JDK's proxies. They are quick to make in each run, and cannot be of a class. */
@SuppressWarnings("rawtypes") // Mockito's own signatures have them.
public final class InterfaceMockMaker implements MockMaker {
    @Override
    public <T> T createMock(MockCreationSettings<T> settings, MockHandler handler) {
        List<Class<?>> types = new ArrayList<>(List.of(settings.getTypeToMock()));
        types.addAll(settings.getExtraInterfaces());
        ClassLoader loader = Thread.currentThread().getContextClassLoader();
        Object mock = Proxy.newProxyInstance(loader, types.toArray(new Class<?>[0]), new Calls(handler));
        return settings.getTypeToMock().cast(mock);
    }

    @Override
    public MockHandler getHandler(Object mock) {
        boolean isProxy = Proxy.isProxyClass(mock.getClass());
        return isProxy && Proxy.getInvocationHandler(mock) instanceof Calls calls ? calls.handler : null;
    }

    @Override
    public void resetMock(Object mock, MockHandler handler, MockCreationSettings settings) {
        ((Calls) Proxy.getInvocationHandler(mock)).handler = handler;
    }

    @Override
    public TypeMockability isTypeMockable(Class<?> type) {
        return new TypeMockability() {
            @Override
            public boolean mockable() {
                return type.isInterface();
            }

            @Override
            public String nonMockableReason() {
                return "only an interface can be mocked here";
            }
        };
    }

    private static final class Calls implements InvocationHandler {
        MockHandler handler;

        Calls(MockHandler handler) {
            this.handler = handler;
        }

        @Override
        public Object invoke(Object mock, Method method, Object[] given) throws Throwable {
            Object[] arguments = given == null ? new Object[0] : given;
            if (method.getDeclaringClass() == Object.class && !method.getName().equals("toString")) {
                return arguments.length == 1 ? (Object) (mock == arguments[0]) : (Object) System.identityHashCode(mock);
            }
            InvocationFactory.RealMethodBehavior<Object> real = () -> InvocationHandler.invokeDefault(mock, method, arguments);
            return handler.handle(Mockito.framework()
                    .getInvocationFactory()
                    .createInvocation(mock, handler.getMockSettings(), method, real, arguments));
        }
    }
}
